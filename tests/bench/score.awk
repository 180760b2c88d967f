# A validating scorer: a total for each line that is a game.
/^(10|[0-9])[SDT][*#]?(10|[0-9])[SDT][*#]?(10|[0-9])[SDT][*#]?$/ {
    at = 1
    total = previous = 0
    for (throw = 0; throw < 3; throw++) {
        digits = substr($0, at, 2) == "10" ? 2 : 1
        worth = substr($0, at, digits) ^ index("SDT", substr($0, at + digits, 1))
        at += digits + 1
        modifier = substr($0, at, 1)
        if (modifier == "*") { previous *= 2; worth *= 2; at++ }
        else if (modifier == "#") { worth = -worth; at++ }
        total += previous
        previous = worth
    }
    printf "%d\n", total + previous
}
