//! Shortens a value's `Debug` text to what a call tree has room for.

/// `Some(Mage { base: Character { name: "Mago", .. } })` becomes `Mage "Mago"`.
pub(super) fn summarise(debug: &str) -> String {
    if let Some(inner) = ["Some(", "Ok("].iter().find_map(|wrapper| debug.strip_prefix(wrapper)) {
        let inner = summarise(inner);
        // Text that was cut short has lost its closing bracket already.
        let closed = unquoted(&inner).filter(|&(_, c)| c == ')').count()
            > unquoted(&inner).filter(|&(_, c)| c == '(').count();
        return match inner.strip_suffix(')').filter(|_| closed).unwrap_or(&inner) {
            "()" => "ok".into(),
            inner => inner.into(),
        };
    }
    if debug == "None" {
        return "null".into();
    }
    let Some((open, _)) = unquoted(debug).find(|&(_, symbol)| symbol == '{') else { return debug.into() };
    let mut depth = 0;
    let close = unquoted(debug).find(|&(index, symbol)| {
        depth += i32::from(symbol == '{') - i32::from(symbol == '}');
        index > open && depth == 0
    });
    let (body, after) =
        close.map_or((&debug[open + 1..], ""), |(close, _)| (&debug[open + 1..close], &debug[close + 1..]));
    format!("{}{}", [&debug[..open], label(body)].concat().trim_end(), summarise(after))
}

/// What tells an object from others of its class: its name, else its square, else its colour.
fn label(body: &str) -> &str {
    let own = body.strip_prefix(" base: ").and_then(|base| base.split_once('{')).map_or(body, |(_, own)| own);
    if let Some(name) = own.strip_prefix(" name: ").filter(|name| name.starts_with('"')) {
        return name[1..].find('"').map_or("", |end| &name[..end + 2]);
    }
    let own = own.split(['{', '"']).next().unwrap_or_default();
    let value = [" position: ", " color: "].iter().find_map(|field| own.split_once(field));
    value.and_then(|(_, value)| value.split([',', ' ']).next()).unwrap_or_default()
}

/// The characters outside double quotes. Names cannot hold one, so there is no escape to mind.
fn unquoted(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut quoted = false;
    text.char_indices().filter(move |&(_, symbol)| {
        quoted ^= symbol == '"';
        !quoted
    })
}
