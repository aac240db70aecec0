-- For an error or a rare find, the share of players of the mover's rating who play a good move there.
ALTER TABLE review_moves ADD find_chance real;
