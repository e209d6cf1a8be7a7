name: fupan

services:
  app:
    build: .
    init: true
    restart: unless-stopped
    environment:
      DATABASE_URL: postgres://fupan:${POSTGRES_PASSWORD:-fupan}@database/fupan
      FUPAN_TRUST_PROXY: ${FUPAN_TRUST_PROXY:-}
    ports:
      # FUPAN_BIND=0.0.0.0 lets in the local network.
      - ${FUPAN_BIND:-127.0.0.1}:3000:3000
    depends_on:
      database:
        condition: service_healthy

  # It publishes no port: only the app can reach it.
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
  database:
