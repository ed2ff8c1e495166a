# KAIDO_DOMAIN=games.example.org docker compose up --detach --build
name: kaido

services:
  kaido:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    environment:
      KAIDO_PUBLIC_URL: https://${KAIDO_DOMAIN:?Set KAIDO_DOMAIN to the name of this server}
      # Only Caddy can reach this service, and it replaces a caller's own X-Forwarded-For.
      FORWARDED_ALLOW_IPS: "*"
    volumes:
      - games:/data

  # Caddy gets a certificate for the domain, and renews it.
  caddy:
    image: caddy:2
    command: caddy reverse-proxy --from ${KAIDO_DOMAIN} --to kaido:8018
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - certificates:/data

volumes:
  games:
  certificates:
