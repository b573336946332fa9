"""Pictures made from paths: card faces and backs, shapes and the cloth."""
