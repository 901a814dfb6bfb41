"""Plain data for templates, which do no game arithmetic of their own."""
