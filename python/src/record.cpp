// A recorded game: its tags, and its tree of moves.
#include "record.hpp"

namespace luft::python {
namespace {

class Node {
 public:
  Node(nb::handle owner, PgnNode& node)
      : owner_(nb::borrow(owner)),
        record_(nb::cast<Record*>(owner)),
        node_(&node),
        serial_(record_->serial_of(&node)) {}

  [[nodiscard]] bool is_removed() const { return !record_->holds(node_, serial_); }
  PgnNode* operator->() const {
    if (!is_removed()) return node_;
    raise(nb::module_::import_("luft.errors")
              .attr("RemovedNodeError")("This node has been removed from its record."));
  }
  [[nodiscard]] PgnNode& get() const { return *operator->(); }
  [[nodiscard]] std::optional<Node> relative(PgnNode* other) const {
    return other != nullptr ? std::optional{Node{owner_, *other}} : std::nullopt;
  }

  void remove() const {
    if (get().parent() == nullptr) throw Refusal{"The root cannot be removed."};
    record_->remove(*node_);
  }

  [[nodiscard]] std::uint64_t serial() const { return serial_; }
  friend bool operator==(const Node& a, const Node& b) {
    return a.record_ == b.record_ && a.serial_ == b.serial_;
  }

 private:
  nb::object owner_;
  Record* record_;
  PgnNode* node_;
  std::uint64_t serial_;
};

using OwnedRecord = nb::pointer_and_handle<Record>;

std::vector<Node> nodes_from(OwnedRecord record, PgnNode* (PgnNode::*following)()) {
  std::vector<Node> nodes;
  for (PgnNode* node = &record.p->game().root(); (node = (node->*following)()) != nullptr;)
    nodes.emplace_back(record.h, *node);
  return nodes;
}

void define_tree(nb::class_<Node>& node) {
  node.def_prop_ro(
          "position", [](const Node& self) { return self->position(); },
          "The position after this move.")
      .def_prop_ro(
          "move", [](const Node& self) { return self->move(); },
          "None for the root and for a null move.")
      .def_prop_ro(
          "san", [](const Node& self) { return self->san(); },
          "The move in SAN: -- for a null move, and empty for the root.")
      .def_prop_ro(
          "parent", [](const Node& self) { return self.relative(self->parent()); },
          "The move before, or None for the root.")
      .def_prop_ro(
          "next", [](const Node& self) { return self.relative(self->next()); },
          "The main continuation, or None.")
      .def_prop_ro(
          "variations",
          [](const Node& self) {
            std::vector<Node> children;
            for (PgnNode* child = self->next(); child != nullptr; child = child->alternative())
              children.push_back(*self.relative(child));
            return children;
          },
          "All continuations, the main one first.")
      .def(
          "add",
          [](const Node& self, const MoveLike& move) {
            return *self.relative(*self->add(move_of(self->position(), move)));
          },
          "move"_a,
          "Adds a continuation, and returns it: the main one if there is none, or else the last "
          "variation.")
      .def(
          "add_null_move",
          [](const Node& self) { return *self.relative(value_or_raise(self->add_null_move())); },
          "The same for a pass.")
      .def(
          "promote", [](const Node& self) { self->promote(); },
          "Makes this the main continuation of its parent.")
      .def("remove", &Node::remove,
           "Deletes this move and all that follows. To use any of them then raises "
           "RemovedNodeError.")
      .def("is_removed", &Node::is_removed, "Whether it is no longer in its record.")
      .def(
          "game", [](const Node& self) { return game_up_to(self.get()); },
          "The moves up to here as a Game, with no clock.")
      .def("_repr_svg_",
           [](const Node& self) {
             return notebook_svg(self->position().setup(), self->move(), self->comment().marks());
           })
      .def("__repr__",
           [](const Node& self) {
             return "<Node " +
                    (self.is_removed()           ? "removed"
                     : self->parent() != nullptr ? self->san()
                                                 : "root") +
                    '>';
           })
      .def("__hash__", &Node::serial)
      .def(nb::self == nb::self, equality);
}

void define_annotations(nb::class_<Node>& node) {
  const auto time_of = [](std::optional<double> seconds) {
    return seconds ? std::optional{duration_of(*seconds)} : std::nullopt;
  };
  const auto takes_none = nb::for_setter("value"_a.none());
  node.def_prop_rw(
          "comment", [](const Node& self) { return self->comment().text(); },
          [](const Node& self, std::string_view text) { self->comment() = PgnComment{text}; },
          "The comment after the move, with any commands such as [%clk].")
      .def_prop_ro(
          "prose", [](const Node& self) { return self->comment().prose(); },
          "The comment without its commands.")
      .def_prop_rw(
          "comment_before", [](const Node& self) { return self->comment_before().text(); },
          [](const Node& self, std::string_view text) {
            self->comment_before() = PgnComment{text};
          },
          "The comment that leads up to the move.")
      .def_prop_rw(
          "nags",
          [](const Node& self) {
            return nb::typed<nb::tuple, int, nb::ellipsis>{
                nb::tuple{nb::cast(std::vector{self->nags()})}};
          },
          [](const Node& self, std::vector<PgnNag> nags) { self->nags() = std::move(nags); },
          "The glyphs: 1 is !, and 2 is ?.")
      .def_prop_rw(
          "clock", [](const Node& self) { return seconds_of(self->comment().clock()); },
          [=](const Node& self, std::optional<double> seconds) {
            self->comment().set_clock(time_of(seconds));
          },
          takes_none, "The seconds on the mover's clock after the move, or None.")
      .def_prop_rw(
          "elapsed", [](const Node& self) { return seconds_of(self->comment().elapsed()); },
          [=](const Node& self, std::optional<double> seconds) {
            self->comment().set_elapsed(time_of(seconds));
          },
          takes_none, "The seconds that the move took, or None.")
      .def_prop_rw(
          "evaluation",
          [](const Node& self) -> std::optional<Score> {
            const std::optional<PgnEvaluation> written = self->comment().evaluation();
            const Color turn = self->position().turn();
            return written ? std::optional{for_white(to_score(*written, turn), turn)}
                           : std::nullopt;
          },
          [](const Node& self, std::optional<Score> score) {
            const Color turn = self->position().turn();
            self->comment().set_evaluation(
                score ? std::optional{to_pgn_evaluation(for_white(*score, turn), turn)}
                      : std::nullopt);
          },
          takes_none, "The comment's [%eval], for White, or None.")
      .def_prop_rw(
          "marks",
          [](const Node& self) {
            return nb::typed<nb::tuple, BoardMark, nb::ellipsis>{
                nb::tuple{nb::cast(self->comment().marks())}};
          },
          [](const Node& self, const std::vector<BoardMark>& marks) {
            self->comment().set_marks(marks);
          },
          "The comment's arrows and circles.");
}

void define_tags(nb::class_<Record>& record) {
  const auto problems = [](const std::vector<PgnProblem>& found) {
    nb::list exceptions;
    for (const PgnProblem& problem : found) exceptions.append(exception_for(problem));
    return exceptions;
  };
  record
      .def_prop_ro(
          "tags",
          [](OwnedRecord self) { return nb::module_::import_("luft._tags").attr("Tags")(self.h); },
          nb::sig("def tags(self, /) -> luft._tags.Tags"),
          "The tags, as a mapping that can be changed.")
      .def("_tag",
           [](const Record& self, std::string_view name) {
             return std::optional<std::string>{self.game().tag(name)};
           })
      .def("_set_tag",
           [](Record& self, std::string_view name, std::string_view value) {
             value_or_raise(self.game().set_tag(name, value));
           })
      .def("_remove_tag",
           [](Record& self, std::string_view name) {
             self.game().remove_tag(name);
             if (self.game().tag(name)) throw Refusal{"The record's start depends on that tag."};
           })
      .def("_tag_names",
           [](const Record& self) {
             std::vector<std::string> names;
             for (const PgnTag& tag : self.game().tags()) names.push_back(tag.name());
             return names;
           })
      .def_prop_rw(
          "result", [](const Record& self) { return to_string(self.game().result()); },
          [](Record& self, std::string_view result) {
            value_or_raise(self.game().set_tag("Result", result));
          },
          "1-0, 0-1, 1/2-1/2 or *.")
      .def_prop_ro(
          "errors", [=](const Record& self) { return problems(self.game().errors()); },
          nb::sig("def errors(self, /) -> list[luft.errors.PgnError]"),
          "What could not be read. Each line of play stops before its first bad move.")
      .def_prop_ro(
          "warnings", [=](const Record& self) { return problems(self.game().warnings()); },
          nb::sig("def warnings(self, /) -> list[luft.errors.PgnError]"),
          "What was read after a repair.");
}

// PGN adds the tags that are missing, so the record's own are kept beside it.
using Pickled = std::pair<std::string, std::vector<std::pair<std::string, std::string>>>;

Pickled pickled(const Record& record) {
  if (!record.game().errors().empty())
    throw Refusal{"A record with errors cannot be pickled, since it would then look sound."};
  Pickled state{value_or_raise(to_pgn_checked(record.game())), {}};
  for (const PgnTag& tag : record.game().tags()) state.second.emplace_back(tag.name(), tag.value());
  return state;
}

PgnGame unpickled(const Pickled& state) {
  PgnGame game = value_or_raise(parse_pgn(state.first));
  for (const PgnTag& tag : std::vector{game.tags()}) game.remove_tag(tag.name());
  for (const auto& [name, value] : state.second) {
    if (!game.tag(name)) value_or_raise(game.set_tag(name, value));
  }
  return game;
}

void define_record(nb::class_<Record>& record) {
  const auto pgn = [](const Record& self) { return value_or_raise(to_pgn_checked(self.game())); };
  record
      .def(
          "__init__",
          [](Record* self, const std::optional<std::variant<Position, const Game*>>& start) {
            const auto* const game = start ? std::get_if<const Game*>(&*start) : nullptr;
            new (self) Record{game != nullptr ? to_pgn_game(**game)
                              : start         ? PgnGame{std::get<Position>(*start)}
                                              : PgnGame{}};
          },
          "start"_a = nb::none(), "The record of a Game, or one with no moves yet.")
      .def_prop_ro(
          "root",
          [](OwnedRecord self) {
            return Node{self.h, self.p->game().root()};
          },
          "The node before the first move.")
      .def_prop_ro(
          "last",
          [](OwnedRecord self) {
            return Node{self.h, self.p->game().last()};
          },
          "The end of the mainline.")
      .def_prop_ro(
          "start_position", [](const Record& self) { return self.game().root().position(); },
          "The position at the start.")
      .def_prop_ro(
          "final_position", [](const Record& self) { return self.game().last().position(); },
          "The position at the end of the mainline.")
      .def_prop_ro(
          "moves", [](const Record& self) { return Play{&self}.moves; },
          "The moves of the mainline. Refused if it has a null move.")
      .def(
          "mainline", [](OwnedRecord self) { return nodes_from(self, &PgnNode::next); },
          "The nodes of the mainline, without the root.")
      .def(
          "nodes", [](OwnedRecord self) { return nodes_from(self, &PgnNode::next_in_tree); },
          "Those of the variations too. A line comes to its end before its alternatives.")
      .def(
          "game", [](const Record& self) { return value_or_raise(to_game(self.game())); },
          "The mainline as a Game, with its clocks and its ending.")
      .def(
          "copy", [](const Record& self) { return Record{self.game()}; },
          "A record like this one, with nodes of its own.")
      .def("pgn", pgn, "The record in the standard's export format, as str() gives it too.")
      .def("__str__", pgn)
      .def("__copy__", [](const Record& self) { return Record{self.game()}; })
      .def("__deepcopy__",
           [](const Record& self, nb::handle /*memo*/) { return Record{self.game()}; })
      .def("__getstate__", pickled)
      .def("__setstate__",
           [](Record& self, const Pickled& state) { new (&self) Record{unpickled(state)}; })
      .def("_repr_svg_",
           [](const Record& self) {
             return notebook_svg(self.game().last().position().setup(), self.game().last().move());
           })
      .def("__repr__",
           [](const Record& self) {
             const auto tag = [&](const char* name) {
               return printable(self.game().tag(name).value_or("?"));
             };
             return "<Record " + tag("White") + " - " + tag("Black") + ", " +
                    text_of(self.game().result()) + '>';
           })
      .def(
          "__eq__",
          [](const Record& self, const Record& other) { return self.game() == other.game(); },
          nb::is_operator(), equality)
      .attr("__hash__") = nb::none();
}

}  // namespace

Play::Play(const Given& given) {
  if (const auto* const position = std::get_if<Position>(&given)) {
    start = end = *position;
  } else if (const auto* const game = std::get_if<const Game*>(&given)) {
    start = (*game)->start_position();
    moves = (*game)->moves();
    end = (*game)->position();
  } else {
    const PgnGame& record = std::get<const Record*>(given)->game();
    start = record.root().position();
    moves = value_or_raise(record.mainline_moves());
    end = record.last().position();
  }
}

void bind_record(nb::module_& module) {
  nb::class_<Node> node{module, "Node",
                        "A move in a record's tree, with the position after it; or the root.",
                        nb::is_final()};
  nb::class_<Record> record{
      module, "Record",
      "A recorded game: tags, a tree of legal moves with their annotations, and a result.",
      nb::is_final()};
  define_tree(node);
  define_annotations(node);
  define_tags(record);
  define_record(record);
}

}  // namespace luft::python
