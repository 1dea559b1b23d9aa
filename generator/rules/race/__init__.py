"""The rules of a dice race, such as Just Go."""
