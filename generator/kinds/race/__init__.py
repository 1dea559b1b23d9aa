"""Everything that the generator does with a dice race, such as Just Go."""
