-- Whether a bot's rating in this seat was set to match its opponent's, as it then is again for a rematch.
ALTER TABLE seats ADD COLUMN follows boolean NOT NULL DEFAULT false;
