"""Games, rules and requests as text: what files and other programs hold."""
