"""Links to the puzz.link and Penpa+ editors. They are decoded here, and nothing is fetched."""
