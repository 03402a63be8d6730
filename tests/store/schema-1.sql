-- A database as the first release wrote it. Every later release must open it: never edit this.
-- The players' tokens are 1 and 2, padded with zeros to 32 digits.
CREATE TABLE nefes_schema (version INTEGER NOT NULL, probes BIGINT NOT NULL);
INSERT INTO nefes_schema VALUES (1, 0);

CREATE TABLE nefes_games (
  id BIGINT PRIMARY KEY, code INTEGER, created_at BIGINT NOT NULL,
  size INTEGER NOT NULL, komi_halves INTEGER NOT NULL, handicap INTEGER NOT NULL,
  counting TEXT NOT NULL, agree_dead INTEGER NOT NULL, first_capture INTEGER NOT NULL,
  timing TEXT NOT NULL, main_seconds INTEGER NOT NULL, extra_seconds INTEGER NOT NULL,
  periods INTEGER NOT NULL);
CREATE UNIQUE INDEX nefes_games_code ON nefes_games (code) WHERE code IS NOT NULL;
CREATE INDEX nefes_games_age ON nefes_games (created_at) WHERE code IS NOT NULL;
INSERT INTO nefes_games VALUES (42, 40718253, 1798196400000, 9, 11, 0, 'area', 0, 0, 'fischer', 300, 10, 0);

CREATE TABLE nefes_events (
  game BIGINT NOT NULL, seq INTEGER NOT NULL, at BIGINT NOT NULL, type TEXT NOT NULL,
  colour INTEGER NOT NULL, value INTEGER NOT NULL, request INTEGER NOT NULL,
  token_hash TEXT, name TEXT, PRIMARY KEY (game, seq));
INSERT INTO nefes_events VALUES
  (42, 1, 1798196400000, 'join', 1, 0, 11, 'e0cca2965509df678c8064f5e0b9076016fa752f88a6c749768db83479450cc5', ''),
  (42, 2, 1798196401000, 'join', 2, 0, 12, 'd2b1f1d83f0ad4f52dec8a1e2091f5c94ffad00ed3528362353fbe97aacd0187', 'Ayşe'),
  (42, 3, 1798196402000, 'move', 1, 40, 13, NULL, NULL),
  (42, 4, 1798196403000, 'say', 2, 8, 14, NULL, NULL);
