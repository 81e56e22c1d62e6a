// `try?` flattens, `try` covers everything to its right, and `rethrows` passes an error on.
struct Negative: Error {
    let value: Int
}
func checked(_ value: Int) throws -> Int {
    guard value >= 0 else { throw Negative(value: value) }
    return value
}
func find(_ value: Int) throws -> Int? { try checked(value) == 0 ? nil : value }
func twice(_ work: () throws -> Int) rethrows -> Int { try work() + work() }
struct Gauge {
    var raw: Int
    var reading: Int {
        get throws { try checked(raw) }
    }
}
print((try? checked(1)) as Any, (try? checked(-1)) as Any, (try? find(0)) as Any, (try? find(2)) as Any)
print(try! checked(1) + checked(2), twice { 4 }, (try? Gauge(raw: -1).reading) ?? 0)
do {
    print(try [1, 2].map(checked))
    print(try [3, -4, -5].map(checked))
    print("not reached")
} catch {
    print(error)
}
