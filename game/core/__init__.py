"""The rules as pure, frozen values, and the engine that applies them."""
