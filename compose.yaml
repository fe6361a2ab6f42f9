# Wendbook on PostgreSQL, behind Caddy, which gets the certificate. docs/deployment.md has the steps.
services:
  wendbook:
    build: .
    restart: unless-stopped
    environment:
      WENDBOOK_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
      WENDBOOK_DATABASE: postgres://wendbook@database/wendbook
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wendbook
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "wendbook"]
      interval: 5s
      retries: 12

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to wendbook:4780
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data

volumes:
  data:
  database:
  certificates:
