from tablehand.cli.main import main

main()
