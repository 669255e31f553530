CREATE TABLE wine_dark_sea (format integer NOT NULL);
INSERT INTO wine_dark_sea VALUES (2);
CREATE TABLE tables (
  id text COLLATE "C" PRIMARY KEY,
  head integer NOT NULL,
  at bigint NOT NULL,
  bytes bigint NOT NULL
) WITH (fillfactor = 50);
CREATE TABLE rows (
  table_id text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
  seq integer NOT NULL,
  command text COLLATE "C" NOT NULL,
  at bigint NOT NULL,
  bytes bigint NOT NULL,
  changes text NOT NULL,
  PRIMARY KEY (table_id, seq),
  UNIQUE (table_id, command)
);
CREATE TABLE checkpoints (
  table_id text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
  seq integer NOT NULL,
  records text NOT NULL,
  PRIMARY KEY (table_id, seq)
);
CREATE TABLE entries (
  table_id text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
  seq integer NOT NULL,
  part integer NOT NULL,
  id text COLLATE "C" NOT NULL,
  strand text COLLATE "C" NOT NULL,
  entry text NOT NULL,
  PRIMARY KEY (table_id, seq, part),
  UNIQUE (table_id, id)
);
CREATE INDEX strands ON entries (table_id, strand, seq, part);
CREATE TABLE pictures (
  table_id text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
  id text COLLATE "C" NOT NULL,
  content bytea,
  PRIMARY KEY (table_id, id)
);
CREATE TABLE moved (id text COLLATE "C" PRIMARY KEY);
CREATE TABLE table_values (
  table_id text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
  name text COLLATE "C" NOT NULL,
  value text NOT NULL,
  PRIMARY KEY (table_id, name)
);
CREATE TABLE jobs (
  table_id text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
  id text COLLATE "C" NOT NULL,
  due bigint NOT NULL,
  job text NOT NULL,
  PRIMARY KEY (table_id, id)
);
CREATE INDEX jobs_by_time ON jobs (due);
CREATE TABLE archives (
  table_id text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
  seq integer NOT NULL,
  saved integer NOT NULL,
  content bytea NOT NULL,
  PRIMARY KEY (table_id, seq)
);
CREATE UNLOGGED TABLE presence (
  table_id text COLLATE "C" NOT NULL,
  origin text COLLATE "C" NOT NULL,
  pid integer NOT NULL,
  presence text NOT NULL,
  PRIMARY KEY (table_id, origin)
);
CREATE UNLOGGED TABLE allowances (key text COLLATE "C" PRIMARY KEY, used integer NOT NULL, closes timestamptz NOT NULL);
CREATE TABLE settings (name text COLLATE "C" PRIMARY KEY, value text NOT NULL);
