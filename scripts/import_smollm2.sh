#!/usr/bin/env bash
# Puts the model behind the course's recordings into a running Ollama.
#   scripts/import_smollm2.sh [1.7B|360M]
# Needs `ollama`, and `pip install huggingface_hub gguf`. data/README.md says why each step is there.
set -euo pipefail
size=${1:-1.7B}
name=smollm2-$(tr 'BM' 'bm' <<<"$size")-instruct
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

python - "$size" <<'PY'
import sys
from huggingface_hub import snapshot_download

wanted = ["*.json", "*.safetensors", "merges.txt"]
snapshot_download(f"HuggingFaceTB/SmolLM2-{sys.argv[1]}-Instruct", local_dir="hub", allow_patterns=wanted)
PY

echo "FROM ./hub" >Modelfile
ollama create -q q8_0 "$name-draft"
weights=$(ollama show "$name-draft" --modelfile | sed -n 's/^FROM //p')
gguf-new-metadata --force --pre-tokenizer smollm "$weights" model.gguf
ollama rm "$name-draft"

printf 'FROM ./model.gguf\nPARAMETER repeat_penalty 1\nPARAMETER top_k 40\n' >Modelfile
ollama create "$name"

# The same weights, under a template that has tool calls. No recording uses this one.
cat >Modelfile <<MODELFILE
FROM $name
TEMPLATE """<|im_start|>system
{{ .System }}{{ if .Tools }}
You have these tools: {{ json .Tools }}
To call one, reply with nothing but:
<tool_call>[{"name": "its_name", "arguments": {"parameter": "value"}}]</tool_call>{{ end }}<|im_end|>
{{ range .Messages }}{{ if ne .Role "system" }}<|im_start|>{{ if eq .Role "tool" }}user{{ else }}{{ .Role }}{{ end }}
{{ .Content }}{{ if .ToolCalls }}<tool_call>[{{ range .ToolCalls }}{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}{{ end }}]</tool_call>{{ end }}<|im_end|>
{{ end }}{{ end }}<|im_start|>assistant
"""
MODELFILE
ollama create "$name-tools"
echo "Ready: ollama:$name, and ollama:$name-tools for native tool calls."
