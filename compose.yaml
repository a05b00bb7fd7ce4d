services:
  site:
    build: .
    restart: unless-stopped
    stop_grace_period: 30s # a stop gives requests 15 seconds, and then makes the database one file
    volumes:
      - data:/var/lib/ginrummy
    ports:
      - "127.0.0.1:8000:8000"
    environment:
      # Only this machine can reach the port, and its proxy arrives from the container network's gateway.
      GINRUMMY_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

volumes:
  data:
