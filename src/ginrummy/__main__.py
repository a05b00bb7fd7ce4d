from ginrummy.cli import main

main()
