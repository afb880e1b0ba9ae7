"""Serve the hub over HTTPS. Copy this to /var/lib/looplab/settings/, and set your host's name."""

c = get_config()
name = "hub.example.edu"

c.JupyterHub.bind_url = "https://:443"
c.JupyterHub.public_url = f"https://{name}"
c.JupyterHub.ssl_cert = f"/etc/letsencrypt/live/{name}/fullchain.pem"
c.JupyterHub.ssl_key = f"/etc/letsencrypt/live/{name}/privkey.pem"
