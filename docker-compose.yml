name: fupan

x-node: &node
  build: .
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://fupan:${POSTGRES_PASSWORD:-fupan}@database/fupan
    # Only the proxy can reach a node: neither publishes a port.
    FUPAN_TRUST_PROXY: uniquelocal
    FUPAN_DRAIN_SECONDS: 2
    FUPAN_METRICS_PORT: 9464
  depends_on:
    database:
      condition: service_healthy

services:
  app: *node
  app-2: *node

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      # With a domain name, Caddy gets a certificate: see docs/hosting.md.
      FUPAN_SITE: ${FUPAN_SITE:-:80}
      FUPAN_NODES: app:3000 app-2:3000
    ports:
      - ${FUPAN_BIND:-127.0.0.1}:${FUPAN_HTTP_PORT:-3000}:80
      - ${FUPAN_BIND:-127.0.0.1}:${FUPAN_HTTPS_PORT:-3443}:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: fupan
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-fupan}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, fupan]
      interval: 2s
      retries: 30

volumes:
  certificates:
  database:
