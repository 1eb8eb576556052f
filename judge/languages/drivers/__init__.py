"""Code that runs inside the sandbox, beside the submission. See docs/languages.md."""
