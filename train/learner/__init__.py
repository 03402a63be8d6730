"""The half that needs PyTorch. Nothing outside this package imports it."""
