"""What the front-ends that are played by typing share. Nothing here reads input or draws."""
