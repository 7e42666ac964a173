# docker compose up -d --build
services:
  nimbot:
    build: .
    container_name: nimbot
    env_file: .env
    # Unlike on-failure, this also starts it after a reboot.
    restart: unless-stopped
    volumes:
      - data:/data
    # For /healthz and /metrics, set NIMBOT_METRICS_ADDRESS=0.0.0.0:9100 in .env, and add:
    # ports: ["127.0.0.1:9100:9100"]

volumes:
  data:
    # Otherwise the name follows this folder's, and a renamed folder would start with no data.
    name: nimbot
