"""From the readings of a drawing to one verdict: repair of doubtful clues, and inference of the genre."""
