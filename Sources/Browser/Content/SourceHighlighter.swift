import StoryboxCanvas

/// Colours markup lightly: tags, attribute names, values and comments. It accepts any text, well formed or not.
struct SourceHighlighter {
    private enum Region {
        case text, tagName, tag, comment
        case value(quote: Character)
    }

    private var region = Region.text

    /// Lines must be given in order, since a tag or a comment may span several.
    mutating func highlight(_ source: Substring) -> Line {
        var line = Line()
        var rest = source
        while let character = rest.first {
            let (length, style) = token(startingWith: character, in: rest)
            line.append(String(rest.prefix(length)), style)
            rest = rest.dropFirst(length)
        }
        return line
    }

    private mutating func token(startingWith character: Character, in rest: Substring) -> (Int, CellStyle) {
        switch (region, character) {
        case (.text, "<") where rest.hasPrefix("<!--"): enter(.comment, .faint, length: 4)
        case (.text, "<"): enter(.tagName, .faint, length: rest.hasPrefix("</") ? 2 : 1)
        case (.text, _): (1, .plain)
        case (.comment, "-") where rest.hasPrefix("-->"): enter(.text, .faint, length: 3)
        case (.comment, _): (1, .faint)
        case (.value(let quote), _): enter(character == quote ? .tag : region, .literal)
        case (_, ">"): enter(.text, .faint)
        case (_, "/"), (_, "="): (1, .faint)
        case (_, "\""), (_, "'"): enter(.value(quote: character), .literal)
        case (.tagName, _): enter(character.isWhitespace ? .tag : .tagName, .accent)
        case (.tag, _): (1, .muted)
        }
    }

    private mutating func enter(_ next: Region, _ style: CellStyle, length: Int = 1) -> (Int, CellStyle) {
        region = next
        return (length, style)
    }
}

extension String {
    /// This source without an opening licence comment, which would otherwise be all that a small panel shows.
    var withoutLicenceHeader: Substring {
        let header = prefixMatch(of: /\s*(?:<\?xml[^>]*>)?\s*<!--(?s:.*?)-->\s*\n/)?.output ?? ""
        return header.contains(/(?i)licen[cs]e|copyright/) ? self[header.endIndex...] : self[...]
    }
}
