"""What the players of a game of routes settle before they start."""

from playpress.simulation.state import Agreement

CLEAR_ROADS = {
    undoes: Agreement("clear_roads_undoes", undoes, description, ("--clear-roads", word))
    for undoes, description, word in (
        (False, "completed cards stand", "stands"),
        (True, "Clear Roads undoes cards", "undoes"),
    )
}
