"""A lesson for a class: questions with their answers, worked out by the games' engines."""
