/* Written by `make played-rating`, from the games of 406 of Lichess's players (CC0). */
{817520, 1234.8, {-2147.8, -2390.8, 4288.4, -73.7, 1730.7}, 38047, 3342514}
