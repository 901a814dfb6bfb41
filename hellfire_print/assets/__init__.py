"""Fonts and pictures that users supply, read without ReportLab so that `check` can vet them."""
