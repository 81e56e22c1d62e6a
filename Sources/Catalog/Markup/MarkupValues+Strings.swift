import StoryboxLayout
import StoryboxResources
import StoryboxSystem

extension MarkupValues {
    /// Returns false if there is no such table.
    mutating func addStringTable(named name: String) -> Bool {
        guard resource(named: name, extensions: ["strings"]) != nil else { return false }
        stringTables.insert(name, at: 0)
        return true
    }

    func localized(_ key: String, into reading: inout Reading) throws(Diagnostic) -> PropertyValue? {
        reading.names.append("@" + key)
        if let string = string(for: key, into: &reading) { return try literal(string, into: &reading) }
        let keys = stringTables.flatMap { project.stringKeys(table: $0, locale: context.traits.locale, near: folder) }
        _ = reading.reject(.unknownString(key, nearest: key.nearest(in: keys)))
        return reading.type == .text ? .text(DisplayText("@" + key)) : nil
    }

    func string(for key: String, into reading: inout Reading) -> String? {
        for table in stringTables {
            let found = reading.tolerating { () throws(Diagnostic) in
                try project.string(key, table: table, locale: context.traits.locale, near: folder)
            }
            if let found { return found }
        }
        return nil
    }
}
