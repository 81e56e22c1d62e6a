// Errors unwind transactions, subscripts and initialisers.
enum DBError: Error { case missing(table: String, id: Int), conflict, nested(Error) }
final class DB {
    var rows: [Int: String] = [1: "a"]
    var depth = 0
    func transaction<T>(_ body: (DB) throws -> T) rethrows -> T {
        let saved = rows
        depth += 1
        defer { depth -= 1 }
        do { return try body(self) } catch {
            rows = saved
            throw error
        }
    }
    subscript(id: Int) -> String {
        get throws {
            guard let r = rows[id] else { throw DBError.missing(table: "t", id: id) }
            return r
        }
    }
}
let db = DB()
let r = Result {
    try db.transaction { db in
        db.rows[2] = "b"
        return try db.transaction { try $0[2] + $0[3] }
    }
}
if case .failure(DBError.missing(_, id: let id)) = r { print("missing", id, db.rows.count, db.depth) }
print(db.transaction { $0.rows.count }, (try? db[1]) ?? "-", try! db[1], (try? [1, 5].map { try db[$0] }) as Any)
extension String: Error {}
extension Int: Error {}
func risky(_ n: Int) throws -> Never {
    switch n {
    case 0: throw "text"
    case 1: throw 404
    default: throw DBError.nested(DBError.conflict)
    }
}
for n in 0...2 {
    do { try risky(n) } catch let s as String { print(s.count) } catch let c as Int where c > 400 {
        print("http", c)
    } catch DBError.nested(DBError.conflict) { print("inner") } catch { print("other") }
}
final class File {
    let name: String
    init(_ n: String) throws {
        name = n
        if n.isEmpty { throw "empty" }
    }
    deinit { print("close", name) }
}
func use() throws {
    let a = try File("a")
    defer { print("defer", a.name) }
    _ = try File("")
    print("unreached")
}
do { try use() } catch { print("caught", error) }
func first<T>(of xs: [() throws -> T]) throws -> T {
    var last: Error = "none"
    for x in xs { do { return try x() } catch { last = error } }
    throw last
}
print(try first(of: [{ throw 1 }, { 2.5 }]))
