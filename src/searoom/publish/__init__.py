"""Only the extension's released name, which users have in their jupyter_config.json."""
