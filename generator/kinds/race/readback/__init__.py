"""Says what the kit of a race must show, and checks how its parts lie to one another."""
