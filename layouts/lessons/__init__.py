"""What a teacher hands out: worksheets, their key, rules, a one-page edition and a plan."""
