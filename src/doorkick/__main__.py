from doorkick.cli import main

main()
