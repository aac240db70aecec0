/* The plan for a user's day, and who is here. No other feature uses it. */
#pragma once
