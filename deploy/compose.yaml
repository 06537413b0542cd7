# PostgreSQL, two servers and Caddy. docs/hosting.md says what to put in .env.
name: doorkick

x-server: &server
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    DOORKICK_DB: postgresql://doorkick@database/doorkick
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    DOORKICK_PUBLIC_URL: https://${SITE:?Set it in deploy/.env, to a name like games.example.org}
    DOORKICK_TRUSTED_PROXY: 172.29.66.2
    DOORKICK_STOP_DELAY: 3
    DOORKICK_PASSWORD: ${DOORKICK_PASSWORD:-}
    DOORKICK_METRICS_TOKEN: ${DOORKICK_METRICS_TOKEN:-}
    DOORKICK_LIMIT: ${DOORKICK_LIMIT:-}
    DOORKICK_KEEP_FINISHED: ${DOORKICK_KEEP_FINISHED:-}
    DOORKICK_KEEP_UNFINISHED: ${DOORKICK_KEEP_UNFINISHED:-}
  networks: [front, back]
  depends_on:
    database:
      condition: service_healthy
  stop_grace_period: 15s
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: &logging
    driver: local # It rotates its files.

services:
  one: *server
  two: *server

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: doorkick
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    volumes: ["games:/var/lib/postgresql/data"]
    networks: [back]
    healthcheck:
      # Over TCP, since the image first runs a passing server on a Unix socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=doorkick]
      interval: 5s
      retries: 12
    restart: unless-stopped
    logging: *logging

  proxy:
    image: caddy:2
    environment:
      SITE: ${SITE:?Set it in deploy/.env, to a name like games.example.org}
      SERVERS: one:7366 two:7366
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    networks:
      front:
        ipv4_address: 172.29.66.2
    restart: unless-stopped
    logging: *logging

networks:
  front:
    ipam:
      config:
        # The proxy's address lies outside the range that other containers draw from.
        - subnet: 172.29.66.0/24
          ip_range: 172.29.66.128/25
          gateway: 172.29.66.1
  back:
    internal: true

volumes:
  games:
  certificates:
