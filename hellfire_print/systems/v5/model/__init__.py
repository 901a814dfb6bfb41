"""What a character file and rules.yaml may say, and their one-line notation."""
