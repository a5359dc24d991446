# A whole deployment on one machine, from the settings in .env: see docs/deploying.md.
name: blokaz

services:
  blokaz:
    build: &build
      context: .
      args:
        WALLETCONNECT_PROJECT_ID: ${WALLETCONNECT_PROJECT_ID:-}
    restart: unless-stopped
    env_file: .env
    environment:
      PORT: '8787'
      SERVER_URL: ${SITE_URL}
      DATABASE_URL: ${DATABASE_URL:-postgres://postgres@/blokaz?host=/run/postgresql}
      DEPLOYMENTS_DIR: /deployments
      # Only the https service can reach this one, from a private address.
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-uniquelocal}
      OPERATORS: ${OPERATORS:-${OWNER:-}}
      # The server has no use for the deployer's secrets.
      PRIVATE_KEY: ''
      ETHERSCAN_API_KEY: ''
    volumes:
      - ./contracts/deployments:/deployments:ro
      - socket:/run/postgresql
    healthcheck:
      # Only that it has started. /api/v1/health also fails for what no restart can cure, such as an empty sponsor.
      test:
        [
          CMD,
          node,
          -e,
          "fetch('http://127.0.0.1:8787/').then((page) => process.exit(page.ok ? 0 : 1))",
        ]
      interval: 10s
      start_period: 2m
    depends_on:
      postgres: { condition: service_healthy }
    logging: &rotated
      driver: local

  # Whoever has paid to enter needs the page, and not the server. So this serves it while the server is down.
  pages:
    build: *build
    restart: unless-stopped
    command: [blokaz, serve, --host, 0.0.0.0, --pages-only]
    env_file: .env
    environment:
      PORT: '8787'
      SERVER_URL: ${SITE_URL}
      DEPLOYMENTS_DIR: /deployments
      SPONSOR_KEY: ''
      PRIVATE_KEY: ''
      ETHERSCAN_API_KEY: ''
    volumes:
      - ./contracts/deployments:/deployments:ro
    logging: *rotated

  postgres:
    image: postgres:17
    restart: unless-stopped
    # It has no network, and is reached only through its socket, so it needs no password.
    network_mode: none
    environment:
      POSTGRES_DB: blokaz
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - database:/var/lib/postgresql/data
      - socket:/run/postgresql
    healthcheck:
      # Over TCP, since the socket already answers while the database is first being made.
      test: [CMD, pg_isready, --host, 127.0.0.1]
      interval: 5s
      start_period: 1m
    logging: *rotated

  https:
    image: caddy:2
    restart: unless-stopped
    environment:
      SITE_URL: ${SITE_URL:?Set SITE_URL in .env}
      UPSTREAMS: blokaz:8787 pages:8787
    # Not IPv6, for which Docker would hide every visitor's address behind its own.
    ports: ['0.0.0.0:80:80', '0.0.0.0:443:443']
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging: *rotated

  backup:
    image: postgres:17
    restart: unless-stopped
    init: true
    command: [sh, /backup.sh, /backups]
    environment:
      DATABASE_URL: ${DATABASE_URL:-postgres://postgres@/blokaz?host=/run/postgresql}
    volumes:
      - ./scripts/backup.sh:/backup.sh:ro
      - ./backups:/backups
      - socket:/run/postgresql
    healthcheck:
      test: [CMD-SHELL, 'find /backups -name "blokaz-*.dump" -mtime -2 | grep -q .']
      interval: 1m
      start_period: 2m
    depends_on:
      blokaz: { condition: service_healthy }
    logging: *rotated

volumes:
  database:
  socket:
  certificates:
