# Two servers, a proxy and their database. See "Several servers" in docs/hosting.md.
name: wine-dark-sea

x-server: &server
  build: ..
  restart: unless-stopped
  environment:
    WDS_DATABASE_URL: postgres://sea@database/sea
    # Apart from the address, so that no character in it needs escaping.
    PGPASSWORD: ${SEA_PASSWORD:?Put a password for the database in deploy/.env, as SEA_PASSWORD.}
    WDS_TRUST_PROXY: 1
  depends_on:
    database:
      condition: service_healthy

services:
  one: *server
  two: *server

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      SEA_SITE: ${SEA_SITE:-:80}
      SEA_SERVERS: one:3000 two:3000
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [one, two]

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: sea
      POSTGRES_DB: sea
      POSTGRES_PASSWORD: ${SEA_PASSWORD:?Put a password for the database in deploy/.env, as SEA_PASSWORD.}
    volumes:
      - voyages:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because while the image sets itself up it answers on its socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, sea]
      interval: 2s
      retries: 30

volumes:
  certificates:
  voyages:
