"""The title screen: the view from the terrace, the logo and the cards."""
