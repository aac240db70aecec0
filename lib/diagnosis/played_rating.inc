/* Written by `make played-rating`, from the games of 63 of Lichess's players (CC0). */
{952494, 988.4, {-6948.7, 1904.6, 4812.6, -207.7, -2127.4}, 64583, 5465649}
