"""New horses for Win, Place & Show, by Matis Gottlieb's tables."""
