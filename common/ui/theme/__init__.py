"""The classic Windows look: colours, fonts, bevels and the images that make them."""
