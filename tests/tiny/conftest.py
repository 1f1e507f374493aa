"""With this folder on the path, Rafts is installed. Its notebook runs only then, in the browser's test."""

collect_ignore = ["rafts"]
