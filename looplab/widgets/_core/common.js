function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// JupyterLab has shortcuts on the keys that control a slider or button. Inside a widget they go to
// the control, while Shift+Enter and the like still reach the notebook.
function claimPlainKeys(el) {
  el.addEventListener("keydown", (event) => {
    const plain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
    if (plain && /^(Arrow.*|Page.*|Home|End|Enter| )$/.test(event.key)) event.stopPropagation();
  });
}

// A widget cannot reach JupyterLab's commands, so press the keys for Save, and wait for the save.
async function saveNotebook(from) {
  const mac = navigator.platform.startsWith("Mac");
  const keys = { key: "s", code: "KeyS", keyCode: 83, ctrlKey: !mac, metaKey: mac, bubbles: true };
  from.dispatchEvent(new KeyboardEvent("keydown", keys));
  await new Promise((resolve) => setTimeout(resolve, 1500));
}
