from statcards.cli.main import main

main()
