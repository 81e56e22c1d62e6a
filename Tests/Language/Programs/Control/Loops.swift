// Labels, `repeat`, `where` and `fallthrough` direct the flow of loops and switches.
rows: for row in 1...4 {
    for column in 1...4 where column != 2 {
        if column > row { continue rows }
        if row * column == 12 { break rows }
        print(row, column)
    }
}
var attempts = 0
repeat {
    attempts += 1
    if attempts == 1 { continue }
    print("attempt", attempts)
} while attempts < 3
counting: while true {
    attempts -= 1
    switch attempts {
    case 2:
        print("two")
        fallthrough
    case 100: print("fell")
    case 1: break
    default: break counting
    }
    print("after the switch", attempts)
}
var list = [1, 2]
for item in list { list.append(item * 10) }
print(list)
check: do {
    if list.count == 4 { break check }
    print("not reached")
}
