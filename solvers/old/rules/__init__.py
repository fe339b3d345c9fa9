"""The vocabulary in which genres are written: kinds of drawing, and the rules that apply to them."""
