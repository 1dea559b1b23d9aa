"""The table checks of a game of routes."""

from playpress.rulebook.typed_numbers import typed_numbers
from playpress.validator.tables import destinations, journeys, town
from playpress.validator.tables.check import Check
from playpress.validator.tables.colours import colours_differ, ink_shows
from playpress.validator.tables.pictures import pictures_are_sharp

CHECKS = (
    Check(colours_differ, ("colours",)),
    Check(ink_shows),
    Check(town.routes_lead_somewhere),
    Check(town.no_route_has_spare_spots),
    Check(town.no_route_lacks_a_spot, ("spots",)),
    Check(town.lanes_differ),
    Check(town.all_in_one_piece, ("spots",)),
    Check(town.roads_do_not_cross, ("attractions", "spots", "game")),
    Check(journeys.listed_once),
    Check(journeys.spots_can_be_paid, ("journey_cards", "game")),
    Check(journeys.cards_can_be_played, ("spots", "game")),
    Check(journeys.enough_to_deal, ("journey_cards", "game")),
    Check(destinations.lead_somewhere),
    Check(destinations.listed_once),
    Check(destinations.can_be_completed, ("spots", "game")),
    Check(destinations.points_follow_distance, ("spots", "destination_cards")),
    Check(destinations.enough_to_deal, ("destination_cards", "game")),
    Check(destinations.enough_points, ("destination_cards", "game")),
    Check(destinations.enough_spots, ("spots", "game")),
    Check(pictures_are_sharp, ("attractions", "spots", "game")),
    Check(typed_numbers, ("attractions", "spots", "journey_cards", "destination_cards", "game")),
)
